-- The `device` of every dialect, with quick's ways to reach the operating system's dialogs.

---@class device
local device = require("moonlens.device")

function device.showActivityIndicator()
    cc.Native:showActivityIndicator()
end

function device.hideActivityIndicator()
    cc.Native:hideActivityIndicator()
end

---Moonlens writes the alert to the console, and nobody answers it.
---@param title string
---@param message string
---@param buttons string|string[]
---@param listener fun(event: { action: string, buttonIndex: integer })?
function device.showAlert(title, message, buttons, listener)
    local labels = type(buttons) == "table" and buttons or { buttons }
    cc.Native:createAlert(title, message, labels[1] or "")
    for index = 2, #labels do
        cc.Native:addAlertButton(labels[index])
    end
    cc.Native:showAlert(listener)
end

function device.cancelAlert()
    cc.Native:cancelAlert()
end

---@param title string?
---@param message string?
---@param default string?
---@return string
function device.showInputBox(title, message, default)
    return cc.Native:getInputText(
        tostring(title or "INPUT TEXT"),
        tostring(message),
        tostring(default or "")
    )
end

---@return string
function device.getOpenUDID()
    return cc.Native:getOpenUDID()
end

---@param url string
function device.openURL(url)
    cc.Native:openURL(url)
end

return device
