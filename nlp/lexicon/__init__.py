"""The words of opinions, each list defined once, for every stage and for the site.

roles, printed_roles    "appellant" in running text; "Defendant/Cross-Appellee" in a caption
litigating              "argues", "motion"
versus                  "v.", and the two sides of a title
companies               "Inc.", "SARL"
organizations           "Board", "Railway", "Holdings"
titles                  "Mrs.", "Chief Judge", "Warden", "Esq."
people                  "Jr.", "van", "Bill" for William
courts                  the kinds of court
court_identity          which court a name means, through court_names, court_hints and known_courts
court_citations         "9th Cir."
places, state_names     "Ohio", "Fla."
months                  "Sept."
abbreviations           "Ctr." for Center, and which words keep their full stop
sentences               where a sentence ends
english                 articles, pronouns and other closed classes
folding, arabic         one spelling of a word, for comparing it with another
language                whether a text is Arabic

A list holds its words as `folding.fold` gives them, unless it says otherwise. Where a stage can trust only
part of a list, that part has a name of its own, and the whole is built from it.

A party's id on the site is a digest of its name as these lists spell it, so a test pins the lists that ids
depend on.
"""
