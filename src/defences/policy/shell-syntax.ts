/** Flattens a shell script into its simple commands, wherever they stand in it. */
import { forEachChild, parse, type Redirection, type SyntaxNode, type Word, type WordPart } from "unbash";

/** Stands in a word for what is known only when the script runs. */
export const UNKNOWN = "\ufffc";

export interface SimpleCommand {
  words: string[];
  /** The files that it is redirected to and from. */
  writes: string[];
  reads: string[];
  /** The words and here-documents of its whole pipeline, any of which may flow into it. */
  flow: string[];
  /** Its own here-documents. */
  input: string[];
}

export interface ShellScript {
  commands: SimpleCommand[];
  /** The variables that it uses and does not set. */
  variables: string[];
  broken: boolean;
}

export function parseShell(source: string, home: string): ShellScript {
  const script: ShellScript = { commands: [], variables: [], broken: false };
  const known = new Map([["HOME", home]]);

  function partValue(part: WordPart): string {
    if (part.type === "DoubleQuoted" || part.type === "LocaleString") return part.parts.map(partValue).join("");
    if ("value" in part) return part.value;
    const name = /^\$\{?(\w+)\}?$/.exec(part.text)?.[1];
    if (name && !known.has(name)) script.variables.push(name);
    return known.get(name ?? "") ?? (part.type === "BraceExpansion" ? part.text : UNKNOWN);
  }
  const wordValue = (word: Word): string => word.parts?.map(partValue).join("") ?? word.value;

  function add(words: string[], redirects: readonly Redirection[], flow: string[]): void {
    const command: SimpleCommand = { words, writes: [], reads: [], flow, input: [] };
    for (const each of redirects) {
      if (each.type === "HereDoc") command.input.push(each.body.parts?.map(partValue).join("") ?? each.body.text);
      else if (each.target) {
        const into = each.type === "HereString" ? "input" : each.operator.includes(">") ? "writes" : "reads";
        const target = wordValue(each.target);
        if (!(each.operator.endsWith("&") && /^[\d-]+$/.test(target))) command[into].push(target);
      }
    }
    for (const text of [...words.slice(1), ...command.input]) flow.push(text);
    script.commands.push(command);
  }

  function visit(node: SyntaxNode, outer?: string[]): void {
    const flow = outer ?? (["Pipeline", "Redirected", "Command"].includes(node.type) ? [] : undefined);
    if (node.type === "Script" && node.errors?.length) script.broken = true;
    if (node.type === "For") known.delete(node.name.value);
    forEachChild(node, (child) => visit(child, flow));
    if (node.type === "Assignment") {
      // A variable that is set twice may hold either value, since a branch may not run.
      const isPlain = node.value.type === "Word" && !known.has(node.name);
      const value = node.value.type === "Word" ? wordValue(node.value) : "";
      known.set(node.name, isPlain ? value : value + UNKNOWN);
    } else if (node.type === "Redirected") add([], node.redirects, flow ?? []);
    else if (node.type === "Command") {
      const args = node.args.map((each) => (each.type === "Word" ? wordValue(each) : each.text));
      add(node.name ? [wordValue(node.name), ...args] : [], node.redirects, flow ?? []);
    }
  }

  visit(parse(source));
  return script;
}
