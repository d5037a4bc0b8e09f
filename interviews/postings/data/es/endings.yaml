# See en/endings.yaml.

teasers:
  - ver más
  - leer más
  - mostrar más
  - seguir leyendo
  - continuar leyendo
  - ver oferta completa
  - ver la oferta completa
  - ver descripción completa
  - ver la descripción completa
  - inicia sesión para ver más
short_teasers: [más]
dangling: [el, la, los, las, un, una, unos, unas, "y", e, o, u, ni, pero, que, de, del, al, en, con, por,
     para, sin, sobre, entre, desde, hasta, como, su, sus, tu, tus, nuestro, nuestra, nuestros, nuestras]
list_closers: [etc, etcétera, y más, y mucho más, entre otros, entre otras]
