"""The rules language, which all modes speak: selectors, conditions, amounts, triggers, statuses and auras."""
