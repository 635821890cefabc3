local hero = { name = "Luna" }

function hero.greet(other)
    return "Hello, " .. tostring(other)
end

print(hero:greet("Sol"))
