# Imitations of popular CV templates, as HTML with {fields}.
# An entry is a job or a study: {what}, {where}, {town}, {dates} and {duties}.
# `side` lists the sections in a sidebar, and `dates` is a Django date format.

linkedin:
  side: [contact, skills, languages, certificates]
  dates: F Y
  head_in_main: true
  entry: <p><big>{where}</big><br>{what}<br>{dates} ({tenure})<br>{town}</p>{prose}
  css: "h2{font-weight:400;font-size:16pt} aside h2{font-size:13pt}"
europass:
  dates: d/m/Y
  entry: <p><small>[ {dates} ]</small> &nbsp; <b class=caps>{what}</b> {where}</p><p><b>City:</b> {town}</p>{duties}
  css: "h2{text-transform:uppercase;font-size:10pt}"
europass classic:
  dates: m/Y
  entry: <div class=margin><span>{dates}</span><div><big>{what}</big><br>{where}, {town}{duties}</div></div>
  css: "h2{text-transform:uppercase;font-weight:400;font-size:9pt;width:42mm;text-align:right}"
europass form:
  dates: F Y
  entry: <div class=margin><span>{w[dates]}</span><div>{dates}</div><span>{w[title]}</span><div>{what}</div><span>{w[duties]}</span><div>{prose}</div><span>{w[employer]}</span><div>{where}</div></div>
moderncv:
  certificate: <div class=margin><span>{date}</span><div><b>{name}</b>, <i>{issuer}</i></div></div>
  dates: Y
  entry: <div class=margin><span>{dates}</span><div><b>{what}</b>, <i>{where}</i>, {town}.{duties}</div></div>
  css: "h2{margin-left:46mm;font-weight:400}"
awesome:
  certificate: <div class=ends><span><b>{name}</b>, {issuer}</span><small>{date}</small></div>
  dates: M. Y
  entry: <div class=ends><b>{where}</b><i>{town}</i></div><div class=ends><small class=caps>{what}</small><small>{dates}</small></div>{duties}
  css: "header{text-align:center}"
altacv:
  side: [skills, languages, education, certificates]
  dates: M Y
  entry: <p><big>{what}</big><br><b>{where}</b></p><div class=halves><small>{dates}</small><small>{town}</small></div>{duties}
  css: "aside{order:1;flex-basis:38%} h1,h2{text-transform:uppercase}"
jake:
  certificate: <div class=ends><span><b>{name}</b> | {issuer}</span><span>{date}</span></div>
  dates: M Y
  entry: <div class=ends><b>{what}</b><span>{dates}</span></div><div class=ends><i>{where}</i><i>{town}</i></div>{duties}
  css: "body{font-family:Liberation Serif} header{text-align:center} h2{font-variant:small-caps;font-weight:400}"
deedy:
  side: [education, skills, languages, certificates]
  dates: M Y
  entry: <p><b class=caps>{where}</b> | {what}<br><small>{dates} | {town}</small></p>{duties}
  css: "header{text-align:center} h2{text-transform:uppercase;font-weight:400}"
harvard:
  certificate: "{name}, {issuer}, {date}"
  dates: F Y
  entry: <div class=ends><b>{where}</b><span>{town}</span></div><div class=ends><b>{what}</b><span>{dates}</span></div>{duties}
  css: "header,h2{text-align:center} h1,h2{font-size:10pt}"
canva sidebar:
  side: [contact, education, skills, languages]
  dates: Y
  head_in_main: true
  entry: <p><b>{dates}</b><br>{where} | {town}<br><b><big>{what}</big></b></p>{prose}
  css: "h1,h2{text-transform:uppercase;letter-spacing:.25em} h1{width:70%}"
canva timeline:
  dates: Y
  entry: <div class=margin><span>{where}<br>{dates}</span><div><b>{what}</b>{prose}</div></div>
  css: "h2{text-transform:uppercase;letter-spacing:.15em} .margin>span{text-align:left}"
canva banner:
  side: [contact, summary, skills, languages]
  dates: M Y
  entry: <div class=ends><b>{where}</b><span>{dates}</span></div><p>{what}</p>{duties}
  css: "header{text-align:center;padding:8mm} h1{text-transform:uppercase;letter-spacing:.12em}"
word classic:
  dates: F Y
  entry: <p class=caps>{dates}</p><p class=caps><big><b>{what},</b> {where}</big></p>{prose}
  css: "h1,h2{text-transform:uppercase}"
word bars:
  certificate: "{name} – {issuer} ({date})"
  side: [contact, skills, languages]
  dates: m/Y
  entry: <p><b>{what} • {where} • {dates}</b></p>{prose}
  css: "aside{order:1}"
resume builder:
  dates: m/Y
  entry: <div class=margin><span>{dates}</span><div><b>{what}</b><br><b>{where}</b> – {town}{duties}</div></div>
  css: ".margin{grid-template-columns:18mm 1fr} .margin>span{text-align:left}"
sentence:
  side: [contact, skills, languages]
  dates: F Y
  entry: <p><b>{what} {w[at]} {where}, {town}</b><br><small class=caps>{dates}</small></p>{duties}
  css: "aside{order:1;flex-basis:24%}"
trade:
  certificate: <ul><li>{date}. {name}. {issuer}.</li></ul>
  dates: Y
  entry: <ul><li><b>{dates}.</b> {where} ({town}). {what}.</li></ul>
  css: "h2{font-size:10pt;text-transform:uppercase;text-decoration:underline} h1{font-size:13pt}"
academic table:
  certificate: <div class=thirds><span>{name}</span><span>{issuer}</span><span>{date}</span></div>
  dates: m/Y
  entry: <div class=thirds><span>{what}</span><span>{where}</span><span>{dates}</span></div>
  css: "h2{font-size:11pt} h1{font-size:14pt}"
cards:
  dates: M Y
  entry: <p><b>{what}</b><br>{where}<br><small>{dates}</small></p>{duties}
  css: ".work{display:grid;grid-template-columns:1fr 1fr;column-gap:10mm}"
europass modern:
  side: [contact, languages]
  dates: d/m/Y
  head_in_main: true
  entry: <p><small class=caps>{dates}</small> {town}</p><p><b>{what}</b> {where}</p>{duties}
  css: "h2{text-transform:uppercase;font-size:10pt}"
docs serif:
  side: [skills, certificates, languages]
  dates: F Y
  entry: <p><big><b>{where},</b> {town} — <i>{what}</i></big></p><p><small class=caps>{dates}</small></p>{prose}
  css: "aside{order:1} h2{text-transform:uppercase;font-size:9pt}"
docs coral:
  dates: F Y
  entry: <p class=caps><small>{dates}</small></p><p><big><b>{where}, {town}</b> - <i>{what}</i></big></p>{duties}
indeed:
  dates: F Y
  entry: <p><b>{what}</b><br>{where} - {town}<br>{dates}</p>{prose}
  css: "h2{font-weight:400}"
reactive:
  side: [skills, certificates, languages]
  dates: F Y
  entry: <div class=ends><span><b>{where}</b><br>{what}</span><span><b>{dates}</b><br>{town}</span></div>{duties}
  css: ".ends>:last-child{text-align:right} header{text-align:center}"
friggeri:
  side: [contact, languages, skills]
  dates: Y
  entry: <div class=margin><span>{dates}</span><div><div class=ends><b>{where}</b><small>{town}</small></div><i>{what}</i>{duties}</div></div>
  css: "aside{flex-basis:21%;text-align:right} .margin{grid-template-columns:28mm 1fr} h2{text-transform:lowercase} ul{list-style:none} header{text-align:center}"
one line:
  dates: M Y
  entry: <div class=ends><span><b>{what}</b>, {where} – {town}</span><span>{dates}</span></div>{duties}
brackets:
  dates: m.Y
  entry: <p><b>{where}</b> ({dates})<br>{w[title]}&#58; {what}<br>{w[duties]}&#58;</p>{duties}
  css: "h2{font-size:10pt;text-transform:uppercase}"
side headings:
  dates: M Y
  entry: <div class=ends><span><b>{where}</b>, {town}</span></div><div class=ends><i>{what}</i><b>{dates}</b></div>{duties}
  css: "main{display:grid;grid-template-columns:30mm 1fr;column-gap:6mm} h2{margin:0;font-size:10pt;font-variant:small-caps}"
slash:
  side: [summary, contact, skills]
  dates: Y
  head_in_main: true
  entry: <p><b class=caps>{what}</b><br><i>{where} / {town} / {dates}</i></p>{prose}
  css: "h2{text-transform:uppercase;letter-spacing:.2em}"
