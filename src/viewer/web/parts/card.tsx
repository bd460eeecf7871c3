import type { ReactNode } from "react";

interface CardProps {
  title: string;
  /** How to read it. */
  hint?: string;
  tools?: ReactNode;
  children: ReactNode;
}

export function Card({ title, hint, tools, children }: CardProps): ReactNode {
  return (
    <section className="card" aria-label={title}>
      <header>
        <div>
          <h2>{title}</h2>
          {hint && <p>{hint}</p>}
        </div>
        {tools}
      </header>
      {children}
    </section>
  );
}

/** A table that scrolls sideways by itself where the page is narrow. */
export function Table({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    <div className="scroll">
      <table className={className}>{children}</table>
    </div>
  );
}
