# Installs the programs that the tests need, unless they are on the PATH already. The caller sets $scratch.
has() { command -v "$1" >/dev/null; }

# from_debian PROGRAM...: each is in the package of its name. A library has no program, so dpkg is asked too.
from_debian() {
  local program packages=() root=()
  for program in "$@"; do has "$program" || dpkg -s "$program" &>/dev/null || packages+=("$program"); done
  ((${#packages[@]} > 0)) || return 0
  ((EUID == 0)) || root=(sudo)
  "${root[@]}" apt-get update -qq
  "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${packages[@]}" >/dev/null
}

# from_conda_forge PROGRAM VERSION [COMMAND...]: GitHub's runners have no conda, so there the workflow must have set the
# program up, or COMMAND installs it.
from_conda_forge() {
  local program=$1 version=$2 prefix="$scratch/tools/$1" conda
  shift 2
  if has "$program"; then return 0; fi
  if conda=$(command -v micromamba || command -v conda); then
    "$conda" create -y -q -p "$prefix" --override-channels -c conda-forge "$program=$version" >/dev/null
  elif (($# > 0)) && has "$1"; then
    GOBIN="$prefix/bin" "$@"
  else
    echo "$program $version is needed. Put it on the PATH, or install micromamba${1:+ or $1}." >&2
    return 1
  fi
  PATH="$PATH:$prefix/bin"
}
