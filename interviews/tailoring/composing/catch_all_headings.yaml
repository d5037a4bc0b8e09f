# Headings that say no more than the one which text in no section is printed under.
en: [additional information, further information, more information, other, other information, miscellaneous]
es: [datos adicionales, datos de interés, información adicional, más información, otra información, otros, otros datos, otros datos de interés]
