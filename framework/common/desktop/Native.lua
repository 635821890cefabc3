-- The operating system's dialogs. The page has none, so each is reported in the console instead.

local host = require("moonlens.host")

---@class cc.Native
local Native = {}

---The alert being put together: its title, its message and its buttons.
---@type string[]
local alert = {}

---The desktop player has no activity indicator either.
function Native.showActivityIndicator() end

function Native.hideActivityIndicator() end

function Native.vibrate() end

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
    host.warn(
        "Moonlens shows no system alerts, so this one stays unanswered: "
            .. table.concat(alert, " ")
    )
end

function Native.cancelAlert()
    alert = {}
end

---@param title string
---@param default string
---@return string
function Native.getInputText(_, title, _, default)
    host.warn("Moonlens shows no system input box, so this one keeps its default text: " .. title)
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
    host.warn("Moonlens opens no web pages; the program asked for " .. tostring(url))
end

return Native
