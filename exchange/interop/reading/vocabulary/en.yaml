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

# What <name> stands for in a cue.
parts:
  # Before a verb that is the person's own. Mem0 calls them "user".
  i:
    - (?:^(?:yes |yeah |yep |(?:the )?user )?|\b(?:i|ive|im) )<aux>
  aux:
    - (?:(?:have|has|had|am|is|was|been|also|still|currently|regularly|often|personally|successfully|recently|always) ){0,3}
  # Stems of verbs.
  deed: [
    achiev, administer, advis, allocat, analys, analyz, answer, approv, architect, assembl, assess,
    assist, audit, author, automat, bak, balanc, bill, boost, build, calculat, calibrat, captain,
    chair, clean, clos, coach, cod, compil, conduct, configur, consolidat, containeris, containeriz,
    convert, cook, coordinat, creat, debug, debugg, deliver, deploy, design, develop, diagnos,
    direct, dispatch, dispens, document, draft, driv, edit, establish, evaluat, execut, fabricat,
    facilitat, fit, fitt, fix, forecast, generat, greet, guid, handl, hir, host, implement, improv,
    increas, inspect, integrat, interview, introduc, investigat, invoic, launch, lead, load,
    maintain, manag, measur, mentor, migrat, model, modell, monitor, motivat, negotiat, onboard,
    operat, optimis, optimiz, organis, organiz, overhaul, oversee, pack, persuad, pitch, prepar,
    present, process, produc, program, programm, prototyp, provision, publish, reconcil, recruit,
    redesign, reduc, refactor, renegotiat, repair, resolv, restructur, review, run, runn, schedul,
    script, sell, serv, servic, ship, shipp, simplifi, sourc, stock, streamlin, supervis, support,
    teach, test, train, translat, treat, triag, troubleshoot, tun, tutor, unload, upgrad, validat,
    weld, writ
  ]
  did: [
    built, cared for, cut, dealt with, drew up, drove, grew, kept the, led, looked after, oversaw,
    ran, rebuilt, rewrote, rolled out, set up, sold, taught, won, written, wrote
  ]
  number: ['[1-9]\d?\+?', one, two, three, four, five, six, seven, eight, nine, ten, twelve, fifteen, twenty, several, many]
  often: [daily, weekly, monthly, 'every (?:day|week|month|shift)', 'on every \w+', all the time, regularly, a lot]

# Patterns over an answer's words: lower case, with no accents or apostrophes, and "it" for the skill.
cues:
  # A phrase, up to the next punctuation, in which the person says that they have the skill.
  claims:
    - '^(?:yes|yep|yeah|yup|of course|absolutely|definitely)(?: i do| i have| i can)?$'
    # With no object it may be another's deed: "Managed externally".
    - <i>(?:<deed>ed|<did>) (?!(?:by|to|for (?:me|a)|elsewhere|offsite|\w+ly$)\b)\w+
    # With no subject, a present tense may be a noun or a reminder: "Design team", "Review later".
    - (?:\b(?:i|ive|im)|^(?:the )?user) <aux><deed>(?:e|s|es|ing)? (?!(?:by|to|for (?:me|a))\b)\w+
    - ^<deed>(?:e|s|es)? (?:(?:an?|the|our|my|all|\d+|<number>) \w+|\w+ (?:in|with|using) it)
    - <i>(?:use[sd]?|using|work(?:s|ed|ing)? with) (?:(?:\w+ ){1,3}and )?(?:it|them|this|<often>)
    - <i>(?:work(?:s|ed|ing)? as|responsible for|in charge of|knows? it (?:very )?well|speaks? it)
    - <i>(?:do|did|does) (?:\w+ ){1,3}<often>
    - <i>(?:an? )?(?:(?:re)?certified|qualified|licen[sc]ed|chartered|registered)
    - '<i>(?:an? |very )?(?:advanced|expert|fluent|native|bilingual|proficient|experienced|mother tongue|c1|c2)(?: level| user| speaker| (?:in|with) it|$)'
    - <i>(?:about |over |almost |nearly )?<number> (?:years?|yrs?)(?:$| of| in| at| as| with| using| experience| on)
    - '^<often>(?: use)?(?:$| at | for | in | since )'
  # Whose skill it is cannot be told.
  someone_else:
    - (?:my|our|a) (?:colleague|coworker|teammate|friend|boss|manager|brother|sister|wife|husband|partner|son|daughter)s? (?:is|are|was|has|does|did|\w+ed|uses|knows)
  # Undo a claim, wherever they stand.
  retractions:
    - i think|i guess|forg[eo]t\w*|rusty|gave up|given up|stretch|lol|haha|kidding|tb[acd]|no idea|no clue|not me|not mine|unknown|outsourced
    - <i>(?:wanted|tried|hated|skipped|failed|quit|stopped|avoided|missed|dropped|watched|asked|applied|started|needed|looked (?:at|into)|played|dabbled|glanced|attended|sat|pretended|lied|listed|downloaded|googled)
    - (?:someone|somebody) else|other people|people who|next to|handled (?:that|it|this)|took care of (?:that|it)
  # Make a claim less than plain. So does all that `skillmemory.language.denials` knows.
  hedges:
    - maybe|perhaps|probably|kind of|kinda|sort of|a bit|a little|barely|hardly|if|would|could|should|but|though
    - once|ago|used to|avoid\w*|instead|(?<!not )(?:only|just)|basics?|beginner|tutorials?|(?<!of )course|book|videos?
    - booked|planned|scheduled (?:an? )?training|required|needed|reminder|where
  # Only look like a denial or a wish.
  harmless:
    - '(?:with no|without(?: any| an?)?) (?:downtime|errors?|incidents?|accidents?|complaints?|outages?|delays?|loss\w*|supervision|help)'
    - (?:machine|deep) learning
  about_others:
    - (?:people|staff|juniors|interns|trainees|students|hires|users|colleagues|volunteers|team) (?:with no|without|who had no|who had never)
  learning:
    - (?:am|im|is|are|been|currently|still|now|started|starting|begun|began) (?:\w+ly |still |just )?(?:learning|studying|to learn|teaching myself)
    - (?:am|im|is) (?:just |still )?(?:picking (?:it )?up|new to|getting started)
    - ^(?:just )?(?:learning|studying)(?! management| and development)
    - (?:taking|doing|following|enrolled (?:in|on)|halfway through) (?:an?|the) (?:\w+ ){0,3}(?:course|class|bootcamp|tutorial)
  no:
    - ^(?:no|not|never|none|nope|nah|nothing|n a|na)(?:$| i| sorry| never| not| yet| really| at all| but)
    - ^(?:unfortunately|sadly) (?:no|not|never|none)
    - (?:no|zero|without|without any|lacks?|lacking) (?:\w+ ){0,3}(?:experience|knowledge|exposure|background|idea)
    - (?:never|not|havent|hasnt|dont|doesnt|didnt|yet to) (?:\w+ ){0,2}(?:used?|worked|work with|tried|try|touched|done|know|speak|learn(?:ed|t)|studied|familiar|experienced?|had the (?:chance|opportunity))
    - ^(?:i |ive |im |user |the user )?(?:have |has |do |does |am |is )?(?:not|dont|doesnt|havent|hasnt|cant|cannot|lacks?)(?! only)
    - ^(?:i |user |the user )?(?:have|has) (?:no|none)
    - i (?:do not|dont|have not|havent|cannot|cant|am not)(?! only| just)|im not(?! only| just)
    - not (?:something|a tool|a skill|one) (?:that )?i(?:ve)?
    - (?:barely|hardly) (?:\w+ )?(?:know|used?|any)|only in theory
    - unfamiliar|only (?:heard|read) (?:of|about)
    - (?:wants?|like|love|plans?|planning|hopes?|willing|eager|keen|happy|needs?|going) to (?:learn|study)
    - interested in learning
