"""What a party does in a lawsuit, and what it puts before the court."""

from nlp.lexicon.lists import word_set

LITIGATING = word_set(
    """argues argued argue contends contended contend claims claimed asserts asserted assert alleges alleged
    allege concedes conceded concede maintains maintain insists insist urges urge submits seeks seek sought
    appeals appealed sues sued moves filed pleaded pled challenges relies rely cites counters responds"""
)
PLEADINGS = word_set(
    """answer appeal argument arguments brief briefs burden claim claims complaint contention contentions
    counterclaim conviction convictions defense motion motions objection opposition petition plea reply
    request sentence suit theory attorney counsel lawyer"""
)
