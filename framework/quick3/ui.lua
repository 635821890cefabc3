-- What is left of 2.x's global `ui`. A project gets it with LOAD_DEPRECATED_API = true.

---@type table<string, any>
local ui = { DEFAULT_TTF_FONT = "Arial", DEFAULT_TTF_FONT_SIZE = 24 }

for name, value in pairs(cc.ui) do
    if name:find("^TEXT_") then
        ui[name] = value
    end
end

---@param name string
---@param successor string
---@param create fun(options: table): cc.Node?
local function keep(name, successor, create)
    ui[name] = DEPRECATED(create, "ui." .. name, "cc.ui." .. successor)
end

keep("newTTFLabel", "UILabel", display.newTTFLabel)
keep("newBMFontLabel", "UILabel", display.newBMFontLabel)

keep("newTTFLabelWithShadow", "UILabel", function(options)
    local label = display.newTTFLabel(options)
    label:enableShadow(options.shadowColor, cc.size(2, -2))
    return label
end)

keep("newTTFLabelWithOutline", "UILabel", function(options)
    local label = display.newTTFLabel(options)
    label:enableOutline(options.outlineColor, 2)
    return label
end)

for inputType, name in ipairs({ "newEditBox", "newTextField" }) do
    keep(name, "UIInput", function(options)
        options = options or {}
        options.UIInputType = inputType
        return cc.ui.UIInput.new(options)
    end)
end

return ui
