"""The commands and their flags. Each command is the `main` of the module with its name."""

import argparse


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="sdkguard", description="Keeps conversations with OpenAI and Gemini valid.")
    commands = top.add_subparsers(dest="command", metavar="COMMAND")
    commands.add_parser("demo", help="watch stuck conversations fail bare and succeed guarded; needs no key")
    return top
