#include "sandbox/call_filter.h"

#ifdef __linux__

#include "support/list.h"

#include <errno.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

static const char *const forbidden[] = {
    /* Making namespaces and mounts, with which a program could rebuild its sandbox. */
    "unshare", "setns", "mount", "umount", "umount2", "pivot_root", "chroot", "open_tree",
    "move_mount", "fsopen", "fsconfig", "fsmount", "fspick", "mount_setattr", "open_by_handle_at",
    /* Looking into other processes, or into the kernel. */
    "ptrace", "process_vm_readv", "process_vm_writev", "pidfd_getfd", "perf_event_open", "syslog",
    /* The kernel's keyrings, which namespaces do not separate. */
    "add_key", "keyctl", "request_key",
    /* Common first steps in attacks on the kernel. */
    "bpf", "userfaultfd", "io_uring_setup", "io_uring_enter", "io_uring_register", "modify_ldt",
    "personality", "move_pages", "migrate_pages",
    /* Running the machine. These need privileges anyway. */
    "init_module", "finit_module", "delete_module", "kexec_load", "kexec_file_load", "reboot",
    "swapon", "swapoff", "acct", "quotactl", "uselib"};

static bool deny(scmp_filter_ctx filter, int call, int code) {
    return seccomp_rule_add(filter, SCMP_ACT_ERRNO((unsigned)code), call, 0) == 0;
}

static bool deny_if(scmp_filter_ctx filter, int call, int code, struct scmp_arg_cmp condition) {
    return seccomp_rule_add_array(filter, SCMP_ACT_ERRNO((unsigned)code), call, 1, &condition) == 0;
}

static bool deny_listed_calls(scmp_filter_ctx filter) {
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(forbidden); i++) {
        /* An old libseccomp does not know the newest calls. */
        int call = seccomp_syscall_resolve_name(forbidden[i]);
        ok = call == __NR_SCMP_ERROR || deny(filter, call, EPERM);
    }
    return ok;
}

/* A filter cannot read clone3's flags. When that call seems to be missing, libc uses clone. */
static bool deny_user_namespaces(scmp_filter_ctx filter) {
    return deny(filter, SCMP_SYS(clone3), ENOSYS) &&
           deny_if(filter, SCMP_SYS(clone), EPERM,
                   SCMP_A0(SCMP_CMP_MASKED_EQ, CLONE_NEWUSER, CLONE_NEWUSER));
}

/* Some families, such as a virtual machine's sockets to its host, ignore the network namespace. */
static bool deny_unusual_sockets(scmp_filter_ctx filter) {
    bool ok = deny_if(filter, SCMP_SYS(socket), EAFNOSUPPORT, SCMP_A0(SCMP_CMP_GT, AF_INET6, 0));
    for (scmp_datum_t family = AF_INET + 1; ok && family < AF_INET6; family++) {
        ok = deny_if(filter, SCMP_SYS(socket), EAFNOSUPPORT, SCMP_A0(SCMP_CMP_EQ, family, 0));
    }
    return ok;
}

/* The kernel reads only the low 32 bits of the request, so only those are compared. */
static bool deny_typing_into_terminals(scmp_filter_ctx filter) {
    return deny_if(filter, SCMP_SYS(ioctl), EPERM,
                   SCMP_A1(SCMP_CMP_MASKED_EQ, UINT32_MAX, TIOCSTI)) &&
           deny_if(filter, SCMP_SYS(ioctl), EPERM,
                   SCMP_A1(SCMP_CMP_MASKED_EQ, UINT32_MAX, TIOCLINUX));
}

bool call_filter_open(int descriptor) {
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    int file = memfd_create("filter", 0);
    bool ok = filter && file >= 0 && deny_listed_calls(filter) && deny_user_namespaces(filter) &&
              deny_unusual_sockets(filter) && deny_typing_into_terminals(filter) &&
              seccomp_export_bpf(filter, file) == 0 && lseek(file, 0, SEEK_SET) == 0 &&
              dup2(file, descriptor) == descriptor;
    if (file >= 0 && file != descriptor) {
        close(file);
    }
    seccomp_release(filter);
    return ok;
}

#else

bool call_filter_open(int descriptor) {
    (void)descriptor;
    return false;
}

#endif
