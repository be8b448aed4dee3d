from carnival.web.html.widgets import drawing


def early_options():
    return [None]


def picture(options):
    return drawing("home-fair")


def aim(options, alone):
    return "Count higher."


def feat(sent):
    return ""


def stake(setup, fx):
    return ""


def first_steps(fx):
    return None
