#let sheet = json(bytes(sys.inputs.sheet))
#let accent = rgb("#1b4965")
#let rule = accent.lighten(55%)
#let quiet = rgb("#4a5259")

#set document(title: sheet.title, author: sheet.name, date: none)
#set page(
  width: sheet.paper.at(0) * 1mm,
  height: sheet.paper.at(1) * 1mm,
  margin: (x: 19mm, y: 17mm),
)
// Ligatures and hyphens would change the letters that a tracking system reads.
#set text(
  font: "Source Sans Pro",
  size: 10.5pt,
  fill: rgb("#1a1d21"),
  lang: sheet.language,
  ligatures: false,
  hyphenate: false,
)
#set par(leading: 0.6em, spacing: 0.75em)
#set strong(delta: 200)
#set list(marker: text(accent)[•], indent: 2pt, body-indent: 6pt, spacing: 0.72em)

#show title: set text(size: 25pt, weight: "semibold", fill: accent)
#show title: set block(below: 10pt)
#show heading.where(level: 1): it => {
  block(
    width: 100%,
    above: 18pt,
    inset: (bottom: 4.5pt),
    stroke: (bottom: 0.6pt + rule),
    sticky: true,
    text(size: 13pt, weight: "semibold", fill: accent, it.body),
  )
  v(9pt, weak: true)
}
#show heading.where(level: 2): it => it.body

// A line never ends inside "bi-weekly", "CI/CD" or "40 %", which would be read back as two words.
// Only a word that is wider than the page is cut.
#let words(string) = {
  let long = `[!-~¡-֏–—]{30,}`.text
  let compound = `[\p{Latin}\d]+([-/–][\p{Latin}\d]+)+|\d [%€]`.text
  show regex(long + "|" + compound): it => box(
    it.text.clusters().chunks(10).map(chunk => box(chunk.join())).join(),
  )
  string
}

#let contact(detail) = {
  if detail.target == "" { words(detail.text) } else { link(detail.target, words(detail.text)) }
}

// As many to a row as fit, so that no row ends in a separator.
#let contacts(details) = layout(size => {
  let joined(row) = row.join(text(rule)[#h(3pt) | #h(3pt)])
  let rows = ()
  for detail in details.map(contact) {
    if rows != () and measure(joined(rows.last() + (detail,))).width <= size.width {
      rows.last().push(detail)
    } else {
      rows.push((detail,))
    }
  }
  par(rows.map(joined).join(linebreak()))
})

#let item-header(entry) = {
  let has-body = entry.paragraphs != () or entry.bullets != ()
  let is-one-line = not has-body and entry.place == ""
  let may-fill-a-page = (entry.heading + entry.place).len() > 600
  let look = if is-one-line { (size: 10.5pt, weight: "regular") } else { (size: 11pt, weight: "bold") }
  block(
    above: if is-one-line { 8pt } else { 15pt },
    below: 8pt,
    sticky: has-body,
    breakable: may-fill-a-page,
    {
      grid(
        columns: (1fr, auto),
        column-gutter: 18pt,
        heading(level: 2, text(..look, words(entry.heading))), text(quiet, entry.period),
      )
      if entry.place != "" { block(above: 6.5pt, par(text(accent, words(entry.place)))) }
    },
  )
}

#let item(entry) = {
  if entry.heading + entry.period != "" { item-header(entry) }
  if entry.paragraphs != () {
    block(sticky: entry.bullets != (), for paragraph in entry.paragraphs { par(words(paragraph)) })
  }
  if entry.bullets != () { list(..entry.bullets.map(words)) }
}

#let lines(rows) = for (place, row) in rows.enumerate() {
  let label = if row.label != "" [#strong(words(row.label)) ]
  let is-first-of-several = place == 0 and rows.len() > 1
  block(sticky: is-first-of-several, par(label + words(row.text)))
}

#context [#metadata(counter(page).final().first()) <pages>]
#if sheet.name != "" { title(words(sheet.name)) }
#if sheet.label != "" { par(text(size: 12.5pt, words(sheet.label))) }
#if sheet.contacts != () { block(above: 9pt, text(quiet, size: 10pt, contacts(sheet.contacts))) }

#for part in sheet.parts {
  heading(level: 1, part.title)
  part.items.map(item).join()
  lines(part.lines)
}
