package dev.optsh.jshell;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Stops a user's code on whichever thread it runs. Every method and jump of a snippet passes through one call site, whose
 * target does nothing until the brake is engaged. The JIT compiles that call away, so the check is free. JShell's own
 * {@code stop} cannot reach a lambda that a solver is calling.
 */
public final class Brake {
    /** Thrown through the user's code. It is an Error, so that {@code catch (Exception e)} lets it pass. */
    static final class Stopped extends Error {
        private static final long serialVersionUID = 1;
    }

    private static final MethodHandle NOTHING = MethodHandles.empty(MethodType.methodType(void.class));
    private static final Handle LINK = new Handle(
            Opcodes.H_INVOKESTATIC,
            Type.getInternalName(Brake.class),
            "link",
            MethodType.methodType(MutableCallSite.class, MethodHandles.Lookup.class, String.class, MethodType.class)
                    .toMethodDescriptorString(),
            false);

    private final MutableCallSite site = new MutableCallSite(NOTHING);

    Brake() {}

    /** The JVM calls this to link each check to the brake of its class's loader. */
    public static MutableCallSite link(MethodHandles.Lookup caller, String name, MethodType type) {
        return ((SnippetLoader) caller.lookupClass().getClassLoader()).brake().site;
    }

    synchronized void engage() {
        try {
            // Each is made where it is thrown, so that its frames tell the line.
            MethodHandle make = MethodHandles.lookup().findConstructor(Stopped.class, NOTHING.type());
            aim(MethodHandles.filterReturnValue(make, MethodHandles.throwException(void.class, Stopped.class)));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    synchronized void release() {
        if (!site.getTarget().equals(NOTHING)) {
            aim(NOTHING);
        }
    }

    private void aim(MethodHandle target) {
        site.setTarget(target);
        MutableCallSite.syncAll(new MutableCallSite[] {site});
    }

    /** The class, with a check at the start of each method and before each backward jump. */
    static byte[] fit(byte[] classFile) {
        ClassWriter writer = new ClassWriter(0);
        ClassVisitor fitter = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
                return new Checks(super.visitMethod(access, name, type, generic, thrown));
            }
        };
        // ASM refuses the version of a JDK newer than itself, though it can copy the class: it reads one marked as
        // 17's.
        byte[] marked = classFile.clone();
        marked[7] = (byte) Opcodes.V17;
        new ClassReader(marked).accept(fitter, 0);
        byte[] fitted = writer.toByteArray();
        fitted[7] = classFile[7];
        return fitted;
    }

    private static final class Checks extends MethodVisitor {
        private final Set<Label> passed = new HashSet<>();

        Checks(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitCode() {
            super.visitCode();
            check();
        }

        @Override
        public void visitLabel(Label label) {
            passed.add(label);
            super.visitLabel(label);
        }

        @Override
        public void visitJumpInsn(int opcode, Label target) {
            if (passed.contains(target)) {
                check();
            }
            super.visitJumpInsn(opcode, target);
        }

        private void check() {
            visitInvokeDynamicInsn("check", "()V", LINK);
        }
    }
}
