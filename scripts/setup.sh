# Shared by scripts/demo, scripts/test and .ci/run, which source it from the project's root.
# It only ever adds packages, to the system and to .venv.

say() { printf '%s\n' "$*" >&2; }

# Installs those of the Debian packages that are missing. Fails where it cannot or may not.
apt_install() {
    local package missing=() as_root=()
    command -v apt-get >/dev/null || return 1
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if [ "$(id -u)" -ne 0 ]; then
        # Without a terminal, sudo must not wait for a password.
        if [ -t 0 ]; then as_root=(sudo); else as_root=(sudo -n); fi
    fi
    say "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update -qq || say "Some package lists could not be updated."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-remove --no-install-recommends "${missing[@]}" >/dev/null
}

# Usage: need_system PURPOSE HOMEBREW_ARGUMENTS DEBIAN_PACKAGE...
need_system() {
    local purpose=$1 homebrew=$2
    shift 2
    apt_install "$@" && return 0
    if [ "$(uname)" = Darwin ]; then
        say "For $purpose, run: brew install $homebrew"
    else
        say "For $purpose, install these Debian packages, or your system's equivalents: $*"
    fi
    return 1
}

find_python() {
    local name
    for name in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11}; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    say "reportgen needs Python 3.11 or newer. Install it, or name it: PYTHON=/path/to/python $0"
    return 1
}

make_venv() {
    local python version
    [ -x .venv/bin/python ] && return
    python=$(find_python)
    if ! "$python" -c 'import ensurepip' 2>/dev/null; then
        version=$("$python" -c 'import sys; print("%d.%d" % sys.version_info[:2])')
        need_system "a virtual environment" python "python$version-venv"
    fi
    "$python" -m venv .venv
}

# Usage: install_project WANTED_ARGUMENT...   Quick when pyproject.toml has not changed.
install_project() {
    local stamp
    make_venv
    stamp=.venv/.installed-$({ echo "$PWD $*"; cat pyproject.toml; } | cksum | cut -d' ' -f1)
    [ -e "$stamp" ] && return
    say "Installing reportgen into .venv"
    .venv/bin/python -m pip --version >/dev/null 2>&1 || .venv/bin/python -m ensurepip >/dev/null
    .venv/bin/python -m pip install --quiet "pip>=25.1" # The first to read dependency groups.
    .venv/bin/python -m pip install --quiet --compile "$@"
    .venv/bin/python -m compileall -q reportgen
    touch "$stamp"
}

pdf_works() { .venv/bin/python -c 'import weasyprint' >/dev/null 2>&1; }

# HarfBuzz's subsetter is what makes a PDF's bytes reproducible.
install_pango() {
    if ! command -v apt-get >/dev/null && pdf_works; then return; fi
    need_system "PDF reports" pango libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
}

install_for_tests() {
    install_project --editable '.[dask,s3]' --group dev
    install_pango
    # Ubuntu has Chromium under another name.
    command -v chromium >/dev/null || command -v chromium-browser >/dev/null ||
        apt_install chromium || need_system "browser tests" "--cask chromium" chromium-browser
}
