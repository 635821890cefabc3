-- Lists the running dialect's functions, one a line: the owner, the name, the status, and for one
-- that is ignored, the reason.

local host = require("moonlens.host")
local ignored = require("moonlens.ignored")

local LIBRARIES = { "io", "math", "os", "string", "table" }
local NOT_API =
    { "_G", "coroutine", "debug", "jit", "package", "super", "class", "exports", "loaded_packages" }

-- Modules that no global leads to
local REQUIRED = {
    "actors",
    "cjson",
    "lfs",
    "socket",
    "framework.scheduler",
    "framework.ui",
    "framework.cc.components.behavior.EventProtocol",
    "framework.cc.components.behavior.StateMachine",
    "framework.cc.components.ui.BasicLayoutProtocol",
    "framework.cc.components.ui.DraggableProtocol",
    "framework.cc.components.ui.LayoutProtocol",
    "framework.cc.net.SocketTCP",
    "framework.cc.sdk.Store",
    "framework.cc.ui.UIButton",
    "framework.cc.ui.UILayout",
    "framework.cc.ui.UIListViewItem",
    "framework.cc.utils.ByteArray",
    "framework.cc.utils.GameState",
    "framework.cc.utils.Gettext",
    "framework.cc.utils.Localize",
    "framework.cc.utils.Timer",
}

local function isNative(member)
    return debug.getinfo(member, "S").what == "C"
end

---The engine's functions refuse a call without an object, so trying one does nothing else.
local function isMissing(member, isMethod)
    if not isNative(member) then
        return debug.getinfo(member, "S").source:find("/unsupported.lua$") ~= nil
    end
    return isMethod and tostring(select(2, pcall(member))):find("not supported in Moonlens") ~= nil
end

---It ticks off what the framework has declared as ignored, so that nothing should be left.
local function statusOf(fullName, member, isMethod)
    local reason, isPartial = host.whyIgnored(member)
    local declared = ignored.declared[fullName]
    if declared then
        reason, isPartial, ignored.declared[fullName] = declared.reason, declared.isPartial, nil
    end
    if reason then
        return isPartial and "partial" or "ignored", reason
    end
    return isMissing(member, isMethod) and "missing" or "works"
end

local function isPublic(name)
    return type(name) == "string" and name:find("^%a") and not name:find("_$")
end

local function sortedNames(members)
    local names = {}
    for name in pairs(members) do
        names[#names + 1] = isPublic(name) and name or nil
    end
    table.sort(names)
    return names
end

local seen, queue = {}, {}

local function enqueue(name, owner)
    if type(owner) == "table" and not seen[owner] then
        seen[owner] = true
        table.insert(queue, { name = name, owner = owner })
    end
end

local function list(ownerName, owner)
    local isClass = rawget(owner, ".isclass") ~= nil
    local members = isClass and getmetatable(owner) or owner
    local inherited = checktable(rawget(members, "super"))
    local isStandard = owner == _G or table.indexof(LIBRARIES, ownerName)

    for _, name in ipairs(sortedNames(members)) do
        local member = rawget(members, name)
        if type(member) == "function" then
            local isLuas = isStandard and isNative(member) and not name:find("^[cC][cC]")
            if not isLuas and member ~= inherited[name] then
                local isMethod = isClass or owner == cc.utils
                print(ownerName, name, statusOf(ownerName .. "." .. name, member, isMethod))
            end
        elseif owner ~= _G and not table.indexof(NOT_API, name) then
            enqueue(ownerName .. "." .. name, member)
        end
    end
end

local function drain()
    while queue[1] do
        local entry = table.remove(queue, 1)
        list(entry.name, entry.owner)
    end
end

-- A table is listed under the first name that reaches it, so `cc.Node` must come before `CCNode`.
enqueue("cc", cc)
drain()
for _, name in ipairs(sortedNames(_G)) do
    if not table.indexof(NOT_API, name) then
        enqueue(name, rawget(_G, name))
    end
end
enqueue("_G", _G)
drain()

if cc.load then
    enqueue('cc.load("mvc")', cc.load("mvc"))
end
for _, name in ipairs(REQUIRED) do
    enqueue(name, select(2, pcall(require, name)))
end
drain()

for fullName in pairs(ignored.declared) do
    local isListed = isPublic(fullName:match("[^.]*$"))
    assert(not isListed, fullName .. " is declared as ignored, but there is no such function")
end
