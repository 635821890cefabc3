-- run: --dialect quick2 --frames 0
-- Confirmed with the original's framework.
print(table.unique({ "a", "a", "b" }, true)[3]) -- prints: b
