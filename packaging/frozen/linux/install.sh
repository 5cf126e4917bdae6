#!/bin/sh
# Puts Caravan Planner in this user's menu and has it open .caravan files. --remove undoes that.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/caravan-planner.desktop
file_type=$data/mime/packages/caravan-planner.xml
icon=$data/icons/hicolor/scalable/apps/caravan-planner.svg

case "$*" in
"")
  mkdir -p "${entry%/*}" "${file_type%/*}" "${icon%/*}"
  cp "$here/caravan-planner.xml" "$file_type"
  cp "$here/caravan-planner.svg" "$icon"
  # A desktop entry is unescaped twice: as a string, then as a quoted argument.
  program=$(printf '%s' "${here%/*}/caravan-planner" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
  case $program in *%*) program="env \"$program\"" ;; *) program="\"$program\"" ;; esac # GLib finds no program with a %
  { grep -v '^Exec=' "$here/caravan-planner.desktop" && printf 'Exec=%s open %%f\n' "$program"; } >"$entry"
  outcome="Caravan Planner is in your menu. If you move its folder, run this again."
  ;;
--remove)
  rm -f "$entry" "$file_type" "$icon"
  outcome="Caravan Planner is out of your menu. Its folder and your plans are as they were."
  ;;
*)
  echo "usage: $0 [--remove]" >&2
  exit 2
  ;;
esac

if [ -d "$data/mime/packages" ] && command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if [ -d "$data/applications" ] && command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
echo "$outcome"
