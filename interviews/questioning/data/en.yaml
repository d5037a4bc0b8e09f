# How a question that can be answered with "no" starts.
open_starts: [have you, did you, do you, are you, were you, has your, did that, did it, did this,
  did any, does your, was there, is there, was any, if]

taking_for_granted: [when you, since you, as you, given, because you, you have, you ve, you know,
  you are, you used, your]

# A sentence that is no question must speak to the person, or of the job.
addressing: [you, your, say, tell, describe, give, share, mention, add, include, think, explain,
  name, pick, job, role, posting]

# The model answering in the person's place.
own_voice: [i, my, the candidate]

idioms: [one example, one piece of work, one task, one time, one thing, one case, how often, ever,
  if not]

# A follow-up must ask for the part that is missing.
action: [what, how, which]
where: [where, which job, which company, which role, which project, what job, what company]
result: [result, results, outcome, impact, change, changed, improve, improved, better, difference,
  achieve, achieved, save, saved, effect, benefit, came of, come of]
