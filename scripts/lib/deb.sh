# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# Turning a finished build into a Debian package. Needs packages.sh. The package has no scripts of
# its own: dpkg's triggers refresh the caches of icons, schemas and MIME types.

maintainer="Levelwright maintainers <maintainers@users.noreply.levelwright.example>"
# shellcheck disable=SC2034 # The scripts that build a package use it.
hardening="-fstack-protector-strong -D_FORTIFY_SOURCE=2"

# deb_dependencies ROOT
# The libraries that the programs link, and what the editor loads while it runs.
deb_dependencies() {
  local libraries programs package
  mapfile -t programs < <(find "$1" -path '*/bin/*' -type f)
  # dpkg-shlibdeps insists on a source package's folder.
  mkdir "$1/../debian"
  touch "$1/../debian/control"
  libraries=$(cd "$1/.." && dpkg-shlibdeps -O "${programs[@]}") || return 1
  printf '%s' "${libraries#shlibs:Depends=}"
  while read -r package _; do
    printf ', %s' "$package"
  done < <(list_packages run)
  echo ", dconf-gsettings-backend | gsettings-backend"
}

deb_copyright() {
  cat <<END
Format: https://www.debian.org/doc/packaging-manuals/copyright-format/1.0/
Upstream-Name: Levelwright

Files: *
Copyright: The Levelwright developers
License: GPL-3+
 Levelwright is under the GNU General Public License, version 3 or later.
 Its text is in /usr/share/common-licenses/GPL-3.
END
}

# deb_control ROOT VERSION
deb_control() {
  local dependencies
  dependencies=$(deb_dependencies "$1") || return 1
  cat <<END
Package: levelwright
Version: $2
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size "$1/usr" | cut -f1)
Depends: $dependencies
Suggests: bash-completion, tiled
Section: devel
Priority: optional
Description: level editor that proves a level can be won
 Levelwright draws, checks, solves and playtests levels for PyRunner, The
 Anemone Of My Anemone, Boulderdash, DunGen and H-World. It edits the games'
 own files without reformatting them.
 .
 This package has the editor, levelwright-cli, the examples and the manual.
END
}

# make_deb BUILD FOLDER
# Writes the package into FOLDER, and prints its path.
make_deb() (
  set -euo pipefail
  umask 022
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  root=$work/root
  version=$(meson introspect --projectinfo "$1" |
    python3 -c 'import json, sys; print(json.load(sys.stdin)["version"])')

  meson install -C "$1" --no-rebuild --quiet --destdir "$root" >&2
  find "$root" -path '*/man/*.1' -exec gzip -9n {} +
  mkdir -p "$root/DEBIAN" "$root/usr/share/doc/levelwright" "$2"
  deb_copyright >"$root/usr/share/doc/levelwright/copyright"
  deb_control "$root" "$version" >"$root/DEBIAN/control"
  (cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)

  deb=$2/levelwright_${version}_$(dpkg --print-architecture).deb
  dpkg-deb --root-owner-group --build "$root" "$deb" >&2
  echo "$deb"
)
