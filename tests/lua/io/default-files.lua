local name = os.tmpname()
io.output(name)
io.write("return ", 42)
io.close()
print(pcall(io.write, "more")) --> false  standard output file is closed
io.output(io.stdout)
io.input(name)
print(io.read("*a"), dofile(name), io.input():close()) --> return 42  42  true
print(pcall(io.read)) --> false  standard input file is closed
os.remove(name)
