ledger: The debt
ledger_columns: {what: What for, owed: Still owed}
