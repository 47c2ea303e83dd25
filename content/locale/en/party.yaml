ledger: The debt
ledger_columns: {what: What for, owed: Still owed}
map: The map, as sold in the village
