"""What all rulesets share: commands, steps, verbs and the table that they meet on."""
