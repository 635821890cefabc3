-- The operating system's dialogs. The page has none, so each is reported in the console instead.

local ignored = require("moonlens.ignored")

local warnOfIndicator =
    ignored.wholly("cc.Native:showActivityIndicator", "as on a desktop, there is no indicator")
local warnOfVibration = ignored.wholly("cc.Native:vibrate", "as on a desktop, nothing vibrates")
local warnOfAlert =
    ignored.wholly("cc.Native:showAlert", "there are no system alerts, so it stays unanswered")
local warnOfInput = ignored.wholly(
    "cc.Native:getInputText",
    "there is no system input box, so the default text stays"
)
local warnOfPage = ignored.wholly("cc.Native:openURL", "no web page is opened")

---@class cc.Native
local Native = {}

---The alert being put together: its title, its message and its buttons.
---@type string[]
local alert = {}

function Native.showActivityIndicator()
    warnOfIndicator()
end

function Native.hideActivityIndicator() end

function Native.vibrate()
    warnOfVibration()
end

---@param title string
---@param message string
---@param firstButton string
function Native.createAlert(_, title, message, firstButton)
    alert = { tostring(title), tostring(message), "[" .. tostring(firstButton) .. "]" }
end

---@param label string
---@return integer index from 0
function Native.addAlertButton(_, label)
    table.insert(alert, "[" .. tostring(label) .. "]")
    return #alert - 3
end

---No button is pressed, so the listener is never called.
function Native.showAlert()
    warnOfAlert(table.concat(alert, " "))
end

function Native.cancelAlert()
    alert = {}
end

---@param title string
---@param default string
---@return string
function Native.getInputText(_, title, _, default)
    warnOfInput(tostring(title))
    return default
end

---The same for everybody, so that a shared program runs alike everywhere.
---@return string
function Native.getOpenUDID()
    return string.rep("0", 40)
end

---@return string
function Native.getDeviceName()
    return "Moonlens"
end

---@param url string
function Native.openURL(_, url)
    warnOfPage(tostring(url))
end

return Native
