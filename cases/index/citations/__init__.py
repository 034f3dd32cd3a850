"""Which of a team's cases each citation means.

An opinion's `CitationLink` rows point at `CitedForm` rows, which are shared by all that print the same words.
Each case's `Citable` row claims the forms that mean it. A claim is worked out from the rows as they stand,
and never from an earlier claim, so the order of the uploads cannot matter.
"""
