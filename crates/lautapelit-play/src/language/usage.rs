//! What is said of a wrong command line, and round every error.

phrases! {
    error_label() "error", "virhe";
    help_label() "help", "ohje";
    cannot_write_output(cause) "cannot write the output: {cause}", "tulostetta ei voi kirjoittaa: {cause}";

    bad_value(value, argument) "invalid value '{value}' for {argument}", "arvo '{value}' ei käy kohtaan {argument}";
    missing_value(argument) "{argument} needs a value", "kohdasta {argument} puuttuu arvo";
    unknown_argument(argument) "unexpected argument '{argument}'", "tuntematon tai ylimääräinen argumentti '{argument}'";
    missing_argument(argument) "the command lacks {argument}", "komennosta puuttuu {argument}";
    given_twice(argument) "{argument} is given twice", "{argument} on annettu kahdesti";
    conflict(one, other) "{one} and {other} do not go together", "{one} ja {other} eivät käy yhdessä";
    not_utf8() "an argument is not UTF-8", "jokin argumentti ei ole UTF-8-tekstiä";

    whole_number() "give a positive whole number", "anna positiivinen kokonaisluku";
    player_choices(levels, count)
        "a player is human or a level: {levels}, or 1 to {count}",
        "pelaaja on ihminen tai koneen taso: {levels} tai 1–{count}";
    see_help(command) "see lautapelit {command} --help", "katso lautapelit {command} --help";
}
