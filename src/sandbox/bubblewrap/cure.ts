/** What a user can do about a bubblewrap that failed in this way. */
export function cureFor(failure: string): string {
  if (process.platform !== "linux") return "Bubblewrap needs Linux: use a Linux machine, a virtual machine or WSL 2.";
  if (failure.includes("ENOENT")) {
    return "Install the package `bubblewrap`, for example with `sudo apt-get install bubblewrap`.";
  }
  if (failure.includes("perl: command not found")) return "Install the package `perl`.";
  if (failure.includes("Unknown option")) return "Install bubblewrap 0.7 or later; conda-forge has a current build.";
  if (/not permitted|permission|namespace|EPERM|EACCES|read-only/i.test(failure)) {
    return (
      "This user must be allowed to create user namespaces: on Ubuntu 24.04 and later run " +
      "`sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`, and start a container with `--privileged`."
    );
  }
  return "Check that `bwrap --unshare-all --ro-bind / / true` works for this user.";
}
