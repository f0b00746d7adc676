package dev.optsh.jshell;

import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Label;
import java.lang.classfile.attribute.StackMapTableAttribute;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.LabelTarget;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.DynamicCallSiteDesc;
import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.util.HashSet;
import java.util.Set;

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
    private static final DynamicCallSiteDesc CHECK = DynamicCallSiteDesc.of(
            ConstantDescs.ofCallsiteBootstrap(ClassDesc.of(Brake.class.getName()), "link", ConstantDescs.CD_CallSite),
            ConstantDescs.MTD_void);

    private final MutableCallSite site = new MutableCallSite(NOTHING);

    Brake() {}

    /** The JVM calls this to link each check to the brake of its class's loader. */
    public static CallSite link(MethodHandles.Lookup caller, String name, MethodType type) {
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
        // A check leaves the stack as it was, so the frames are copied. Working them out again would load classes.
        ClassFile files = ClassFile.of(ClassFile.StackMapsOption.DROP_STACK_MAPS);
        return files.transformClass(files.parse(classFile), ClassTransform.transformingMethods((method, part) -> {
            if (part instanceof CodeModel code) {
                method.transformCode(code, new Checks(code));
            } else {
                method.with(part);
            }
        }));
    }

    private static final class Checks implements CodeTransform {
        private final CodeModel code;
        private final Set<Label> passed = new HashSet<>();

        Checks(CodeModel code) {
            this.code = code;
        }

        @Override
        public void atStart(CodeBuilder out) {
            out.invokedynamic(CHECK);
        }

        @Override
        public void accept(CodeBuilder out, CodeElement element) {
            if (element instanceof LabelTarget target) {
                passed.add(target.label());
            } else if (element instanceof BranchInstruction jump && passed.contains(jump.target())) {
                out.invokedynamic(CHECK);
            }
            out.with(element);
        }

        @Override
        public void atEnd(CodeBuilder out) {
            code.findAttribute(Attributes.stackMapTable())
                    .ifPresent(frames -> out.with(StackMapTableAttribute.of(frames.entries())));
        }
    }
}
