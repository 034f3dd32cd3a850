"""Taking work away: a citation, a spreadsheet of results, a case as a document."""
