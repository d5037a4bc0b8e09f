# Rewriting rules for folded words, each a regular expression with its replacement.

# What the forms of an action share. The first rule that fits applies. A Spanish root keeps its
# conjugation, which tells "vendaje" from "vender" and "fundación" from "fundición".
action_roots:
  en:
    '(?<=....)at(ions?|ing|ed|e)$': ''
    '(?<=...)(ct|pt|rt)ions?$': '\1'
    '(?<=...)(ut|it|et|ot|is|ss)ions?$': '\1'
    '(?<=...)(ing|ed)$': ''
    '(?<=....)e?ments?$': ''
  es:
    '(?<=...)(acion(es)?|amientos?|ados?|ajes?|adura|ando|ar)$': a
    '(?<=...)eos?$': ea
    '(?<=...)(i?cion(es)?|imientos?|idos?|iendo|[ei]r)$': i

# One spelling for both sides of the Atlantic. Every rule applies, in order.
spellings:
  en:
    '(?<=...)our(?=$|s|ing|ed|al|ite)': or
    '(?<=..[iy])z(?=e|ing|ation)': s
    '(?<=..[tb])re(?=s?$)': er
    '(?<=..[aeu])ll': l
    '(?<=.)[ao]e(?=...)': e
    'ogue(?=s?$)': og
    'mould': mold
    '(?<=licen)c|(?<=defen)c': s
  es:
    '^(pos|tra)[nt](?=[^aeiou])': '\1'

# The skeleton that a word shares with its cognate: "pipette" and "pipeta". Every rule applies.
cognates:
  '^(pos|tra)[nt](?=[^aeiou])': '\1'
  'sis$': s
  'fy$': fic
  'ph': f
  'ch|qu|k': c
  'h': ''
  'y': i
  'z': s
  'j': g
  'v': b
  'n(?=[mf])': m
  'ti(?=[ao])': ci
  'p(?=[ct])|c(?=t)': ''
  '(.)\1': '\1'
  '^e(?=s[cfmpt])': ''
  'ou': o
  'mient': ment
  '(?<=...)(i?um|u)$': ''
  '(?<=..)[aeio]+$': ''
  'idad$': it
  'ical$': ic
  '(?<=[cg])ul$': l
  '(?<=...)ad$': at
  '(?<=...)(ator|ador|er|or)$': r

# Words that look like one of the other language and mean something else.
false_friends:
  en: [actual, advertise, argument, arm, assist, bank, billion, cafe, camp, career, carpet, cart,
       casualty, college, commodity, compromise, conductor, contest, date, deception, direction,
       discussion, dormitory, dress, eventual, exit, fabric, facility, grocery, idiom, injury,
       introduce, large, lecture, library, mayor, notice, once, pan, parent, personal, physician, pie,
       policy, preservative, pretend, procurement, realise, record, recording, red, remove, resume,
       rope, sale, sane, sensible, signature, sole, success, support, target, tuna]
