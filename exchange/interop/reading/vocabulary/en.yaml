# The names of each column, the surest first. Case, accents and punctuation do not count.
headers:
  skill: [skill, skill name, skills, competency, competence, technology, tool, topic, name]
  text: [answer, answer text, answers, my answer, response, story, example, text, experience,
    description, details, notes]
  stance: [stance, has skill, have it, yes/no, status]
  created_at: [created at, created, created on, date created, creation date, first answered, date]
  updated_at: [updated at, updated, updated on, last updated, date updated, modified, last modified]
  usage_count: [usage count, uses, times used, use count, usage, count]

# A whole cell that gives a stance.
stances:
  yes: [yes, y, "true", "1"]
  learning: [learning, learning it, in progress, studying]
  no: [no, n, not yet, "false", "0", never]

# Patterns over an answer's words: lower case, with no accents, apostrophes or punctuation.
cues:
  about_others:
    - (?:people|staff|juniors|interns|trainees|students|hires|users|colleagues|volunteers|team) (?:with no|without|who had no|who had never)
  learning:
    - (?:am|im|is|are|been|currently|still|now|started|starting|begun|began) (?:\w+ly |still |just )?(?:learning|studying|to learn|teaching myself)
    - (?:am|im|is) (?:just |still )?(?:picking (?:it )?up|new to|getting started)
    - ^(?:just )?(?:learning|studying)(?! management| and development)
    - (?:taking|doing|following|enrolled (?:in|on)|halfway through) (?:an?|the) (?:\w+ ){0,3}(?:course|class|bootcamp|tutorial)
  no:
    - ^(?:no|not|never|none|nope|nothing|n a|na|unfortunately|sadly)(?! only| solo| code| sql)
    - (?:no|zero|without|without any|lacks?|lacking) (?:\w+ ){0,3}(?:experience|knowledge|exposure|background|idea)
    - (?:never|not|havent|hasnt|dont|doesnt|didnt|yet to) (?:\w+ ){0,2}(?:used?|worked|work with|tried|try|touched|done|know|speak|learn(?:ed|t)|studied|familiar|experienced?|had the (?:chance|opportunity))
    - ^(?:i |ive |im |user |the user )?(?:have |has |do |does |am |is )?(?:not|never|dont|doesnt|havent|hasnt|cant|cannot|lacks?)(?! only)
    - ^(?:i |user |the user )?(?:have|has) (?:no|none)
    - i (?:do not|dont|have not|havent|cannot|cant|am not)(?! only| just)|im not(?! only| just)
    - not (?:something|a tool|a skill|one) (?:that )?i(?:ve)?
    - (?:barely|hardly) (?:\w+ )?(?:know|used?|any)|only in theory
    - unfamiliar|only (?:heard|read) (?:of|about)
    - (?:wants?|like|love|plans?|planning|hopes?|willing|eager|keen|happy|needs?|going) to (?:learn|study)
    - interested in learning
