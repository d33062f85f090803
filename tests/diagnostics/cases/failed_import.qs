import "no such file.qs"           #~ E001 "no such file.qs"
print(from_the_file)
len(1, 2)
[1].revrsed()                      #~ E204 revrsed
