---The parent of a project's MyApp. It finds scenes and views by name.
---@class cc.mvc.AppBase : Class
local AppBase = class("AppBase")

AppBase.APP_ENTER_BACKGROUND_EVENT = "APP_ENTER_BACKGROUND_EVENT"
AppBase.APP_ENTER_FOREGROUND_EVENT = "APP_ENTER_FOREGROUND_EVENT"

---@param name string
---@param callback function
local function listenToEngine(name, callback)
    local listener = cc.EventListenerCustom:create(name, callback)
    cc.Director:getInstance():getEventDispatcher():addEventListenerWithFixedPriority(listener, 1)
end

---Also makes this object the global `app`.
---@param name string?
---@param packageRoot string? the folder that holds `scenes` and `views`
function AppBase:ctor(name, packageRoot)
    self.name = name
    self.packageRoot = packageRoot or "app"
    self.snapshots_ = {}
    app = self

    cc(self):addComponent("components.behavior.EventProtocol"):exportMethods()
    listenToEngine(AppBase.APP_ENTER_BACKGROUND_EVENT, handler(self, self.onEnterBackground))
    listenToEngine(AppBase.APP_ENTER_FOREGROUND_EVENT, handler(self, self.onEnterForeground))
end

---For subclasses: enter the first scene.
function AppBase:run() end

---Ends the program there and then, as on the desktop.
function AppBase:exit()
    cc.Director:getInstance():endToLua()
    os.exit()
end

---Builds the scene class in `<root>.scenes.<name>`, and shows it.
---@param name string
---@param arguments any[]? for the scene's `ctor`
---@param kind string? a transition, as for `display.replaceScene`
---@param seconds number?
---@param detail any
function AppBase:enterScene(name, arguments, kind, seconds, detail)
    local Scene = require(self.packageRoot .. ".scenes." .. name)
    display.replaceScene(Scene.new(unpack(checktable(arguments))), kind, seconds, detail)
end

---Builds the class in `<root>.views.<name>`.
---@param name string
---@param ... any for the view's `ctor`
---@return any
function AppBase:createView(name, ...)
    return require(self.packageRoot .. ".views." .. name).new(...)
end

function AppBase:onEnterBackground()
    self:dispatchEvent({ name = AppBase.APP_ENTER_BACKGROUND_EVENT })
end

function AppBase:onEnterForeground()
    self:dispatchEvent({ name = AppBase.APP_ENTER_FOREGROUND_EVENT })
end

return AppBase
