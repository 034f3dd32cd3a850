"""Arabic judgments, after Abu Shamma and others, "Information Extraction from Arabic Law Documents".

`judgment.analyze_arabic` is the way in. Nothing is imported here, as the web process needs only `normalise`.
"""
