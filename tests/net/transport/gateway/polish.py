"""A small catalogue in a language with three plural forms."""

POLISH = r"""
msgid ""
msgstr ""
"Language: pl_PL\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "Pass"
msgstr "Pas"

msgid "Waiting for {names}"
msgstr "{names}: czekamy"

msgid "Not yet translated"
msgstr ""

msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "{count} karta"
msgstr[1] "{count} karty"
msgstr[2] "{count} kart"
"""
