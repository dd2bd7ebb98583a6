// A map alone, for Word.
#set page(width: auto, height: auto, margin: 0pt)
#image("map.svg")
