# Prints the game's name as an SVG drawing for the loading page, from assets/font/letters.txt.
$1 == "letter" {
    width[$2] = $3
    path[$2] = substr($0, index($0, " M") + 1)
}

function word(text, x, pen,    i, letter) {
    for (i = 1; i <= length(text); i++) {
        letter = substr(text, i, 1)
        printf "<path transform=\"translate(%g)\" %s d=\"%s\"/>\n", x, pen, path[letter]
        x += width[letter] + 5
    }
    return x
}

function name(first_pen, second_pen) {
    word("Order", word("Pecking", 0, first_pen) + 6, second_pen)
}

END {
    ink = "stroke=\"#3B2238\" stroke-width=\"7\""
    print "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-4 -5 156 30\" fill=\"none\""
    print " stroke-width=\"3\" stroke-linecap=\"round\" stroke-linejoin=\"round\">"
    print "<g transform=\"translate(0 1.3)\">"
    name(ink, ink)
    print "</g>"
    name(ink, ink)
    name("stroke=\"#FFF8E7\"", "stroke=\"#FFC83D\"")
    print "</svg>"
}
