"""Commands and taps, a file for each feature. They parse and call: no rules, SQL or layout."""
