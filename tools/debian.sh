# shellcheck shell=sh
# Downloads from Debian's archive without installing anything. Sourced by a script that sets $work.

# private_apt ARCHITECTURE ARGUMENT...: apt-get as on a machine of that kind with nothing on it.
private_apt() {
    state=${work:?}/apt-$1
    mkdir -p "$state/lists/partial" "$state/archives/partial"
    : >"$state/status"
    # shellcheck disable=SC2016 # These are apt's own variables.
    apt-get indextargets --format '$(REPO_URI) $(RELEASE)' "Origin: Debian" | sort -u |
        sed 's/.*/deb & main\ndeb-src & main/' >"$state/sources.list"
    architecture=$1
    shift
    apt-get -qq -o APT::Architecture="$architecture" -o APT::Architectures="$architecture" \
        -o Dir::State="$state" -o Dir::State::status="$state/status" -o Dir::Cache="$state" \
        -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=/nonexistent \
        -o APT::Sandbox::User="$(id -un)" -o Debug::NoLocking=1 "$@"
}
