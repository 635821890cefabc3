---The base of a game's one application object. It finds views by name and shows them.
---@class mvc.AppBase : StockClass
local AppBase = class("AppBase")

---@class mvc.AppConfigs
---@field viewsRoot string|string[]|nil where views are looked for; "app.views" by default
---@field modelsRoot string|string[]|nil
---@field defaultSceneName string? "MainScene" by default

---@param value any
---@return table
local function asList(value)
    return type(value) == "table" and value or { value }
end

---A subclass usually leaves this alone, and overrides `onCreate`.
---@param given mvc.AppConfigs?
function AppBase:ctor(given)
    local configs = { defaultSceneName = "MainScene" }
    table.merge(configs, given or {})
    configs.viewsRoot = asList(configs.viewsRoot or "app.views")
    configs.modelsRoot = asList(configs.modelsRoot or "app.models")
    self.configs_ = configs

    if DEBUG > 1 then
        dump(configs, "AppBase configs")
    end
    if CC_SHOW_FPS then
        cc.Director:getInstance():setDisplayStats(true)
    end
    self:onCreate()
end

function AppBase:onCreate() end

---@param name string? the first view, if it is not the default one
function AppBase:run(name)
    self:enterScene(name or self.configs_.defaultSceneName)
end

---Makes a view and shows it in a scene of its own.
---@param name string
---@param transition string? as for `display.wrapScene`
---@param seconds number?
---@param detail any
---@return mvc.ViewBase
function AppBase:enterScene(name, transition, seconds, detail)
    local view = self:createView(name)
    view:showWithScene(transition, seconds, detail)
    return view
end

---Whether `require` would find a module, or fail on a mistake in it.
---@param name string
---@return boolean
local function isModule(name)
    for _, loader in ipairs(package.loaders) do
        if package.loaded[name] or type(loader(name)) == "function" then
            return true
        end
    end
    return false
end

---A mistake in the view's file is raised from its own line. The original prints it, and then says
---that the view was not found.
---@param name string
---@return mvc.ViewBase
function AppBase:createView(name)
    local roots = self.configs_.viewsRoot
    for _, root in ipairs(roots) do
        local module = root .. "." .. name
        local View = isModule(module) and require(module)
        if type(View) == "table" or type(View) == "userdata" then
            return View:create(self, name)
        end
    end
    local complaint = 'AppBase:createView() - not found view "%s" in search paths "%s"'
    error(complaint:format(name, table.concat(roots, ",")), 0)
end

return AppBase
