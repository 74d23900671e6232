#!/usr/bin/env bash
# Installs into an empty folder, and checks what arrives: install_test.sh BUILD_DIRECTORY
set -euo pipefail

prefix=$(mktemp -d)
trap 'rm -rf "$prefix"' EXIT
cmake --install "$1" --prefix "$prefix" >/dev/null
cd "$prefix"

desktop-file-validate share/applications/*.desktop
appstreamcli validate --no-net share/metainfo/*.metainfo.xml
icon=$(sed -n 's/^Icon=//p' share/applications/*.desktop)
test -s "share/icons/hicolor/scalable/apps/$icon.svg"

# Each program runs, and its manual page has every option of its help.
for program in banmen banmen-cli; do
    for option in $("bin/$program" --help | grep -o -- '--[a-z-]*'); do
        grep -qF -- "${option//-/\\-}" "share/man/man6/$program.6" ||
            { echo "$program.6 lacks $option"; exit 1; }
    done
    "bin/$program" --version
done
echo ABOUT | bin/pbrain-banmen | grep Banmen
libraries=$(ldd bin/pbrain-banmen)
[[ $libraries != *Qt* ]] || { echo "pbrain-banmen needs $libraries"; exit 1; }

# One version everywhere.
version=$(bin/banmen --version | cut -d' ' -f2)
grep -qF "<release version=\"$version\"" share/metainfo/*.metainfo.xml
grep -qx "## $version" share/doc/banmen/CHANGELOG.md
grep -q "^Banmen $version " share/doc/banmen/LIBRARIES.txt
grep -qE '^Qt 6\.[0-9]' share/doc/banmen/LIBRARIES.txt

# Each type that the desktop entry claims is defined, by us or by the system.
XDG_DATA_HOME=$prefix/share update-mime-database share/mime
for type in $(sed -n 's/^MimeType=//p' share/applications/*.desktop | tr ';' ' '); do
    grep -hx "$type" share/mime/types /usr/share/mime/types || { echo "$type is unknown"; exit 1; }
done
