# How a posting ends when only part of it was copied. Case and accents do not matter.

# The link that would have shown the rest.
teasers:
  en:
    - show more
    - see more
    - read more
    - view more
    - continue reading
    - show full description
    - see full description
    - read full description
    - view full description
    - see the full job description
    - view full job description
    - sign in to see more
    - log in to see more
  es:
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

# The same, but only straight after an ellipsis.
short_teasers:
  en: [more]
  es: [más]

# Words that no sentence ends on.
dangling:
  en: [a, an, the, and, or, but, of, our, your, their, including, such as, that, which, whose, than]
  es: [el, la, los, las, un, una, unos, unas, "y", e, o, u, ni, pero, que, de, del, al, en, con, por,
       para, sin, sobre, entre, desde, hasta, como, su, sus, tu, tus, nuestro, nuestra, nuestros, nuestras]

# An ellipsis after one of these closes a list.
list_closers:
  en: [etc, and more, and so on]
  es: [etc, etcétera, y más, y mucho más, entre otros, entre otras]
