#let sheet = json(bytes(sys.inputs.sheet))
#let accent = rgb("#1b4965")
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
#set list(marker: text(accent)[•], indent: 2pt, body-indent: 6pt, spacing: 0.72em)

#show title: set text(size: 25pt, weight: "semibold", fill: accent)
#show title: set block(below: 10pt)
#show heading.where(level: 1): it => block(
  width: 100%,
  above: 17pt,
  below: 9pt,
  inset: (bottom: 4.5pt),
  stroke: (bottom: 0.6pt + accent.lighten(55%)),
  sticky: true,
  text(size: 13pt, weight: "semibold", fill: accent, it.body),
)
#show heading.where(level: 2): it => text(size: 11pt, weight: "bold", it.body)

#let contact(detail) = box(if detail.target == "" { detail.text } else {
  link(detail.target, detail.text)
})

#let item(entry) = {
  let has-body = entry.paragraphs.len() + entry.bullets.len() > 0
  block(above: 12pt, below: 7.5pt, sticky: has-body, breakable: false, {
    grid(
      columns: (1fr, auto),
      column-gutter: 18pt,
      heading(level: 2, entry.heading), text(quiet, entry.period),
    )
    if entry.place != "" { block(above: 6pt, text(quiet, entry.place)) }
  })
  for paragraph in entry.paragraphs { par(paragraph) }
  if entry.bullets.len() > 0 { list(..entry.bullets) }
}

#if sheet.name != "" { title(sheet.name) }
#if sheet.label != "" { par(text(size: 12.5pt, sheet.label)) }
#par(text(quiet, size: 10pt, sheet.contacts.map(contact).join([ | ])))

#for part in sheet.parts {
  heading(level: 1, part.title)
  for entry in part.items { item(entry) }
  for line in part.lines {
    par(if line.label == "" { line.text } else [#strong(line.label) #line.text])
  }
}
