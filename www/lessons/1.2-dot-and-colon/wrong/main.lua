local hero = { name = "Luna" }

function hero:greet(other)
    return "Hello, " .. other .. ", I am " .. hero.name
end

print(hero:greet("Sol"))
