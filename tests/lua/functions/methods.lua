local try = require("tests.lua.support.try")

local account = { bank = { balance = 1 } }
function account.bank:deposit(amount)
    self.balance = self.balance + amount
    return self
end
print(account.bank:deposit(2):deposit(3).balance) --> 6
try([[local n = 0 local function get() n = n + 1 return "s" end get():len() return n]]) --> 1
try([[type"s", type{}, ("x"):rep"2"]]) --> string  table  xx
