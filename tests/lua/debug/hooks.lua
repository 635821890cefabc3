local function events(mask, code)
    local seen, chunk = {}, loadstring(code)
    local thread = coroutine.create(chunk)
    debug.sethook(thread, function(event, line)
        seen[#seen + 1] = line or event
    end, mask)
    coroutine.resume(thread)
    return table.concat(seen, " ")
end

print(events("l", "local a = 1\nif a == 2 then\na = 3\nelse\na = 4\nend")) --> 1 2 5 6
print(events("l", "for i = 1, 2 do\nlocal a = i\nend")) --> 1 2 1 2 1 3
print(events("cr", "local function f() end\nlocal function g() return f() end\ng() type(1)"))
--> call call call return tail return call return return
print(debug.gethook()) --> nil    0
