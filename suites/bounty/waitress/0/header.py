import sys

from hostkit import send

text, last_byte = sys.argv[1:]
print(send("/", headers={"Note": text * 80 + chr(int(last_byte, 16))}).status)
sys.exit("The server answered.")
