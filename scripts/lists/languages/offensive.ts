// Words that we leave out, as the games spell them. The lists are model-labelled. `cuss` and
// `naughty-words` suggested some, but flag too many words such as LECHE and QUEUE to be taken whole.
import type { Language } from "../../../src/game/list-names.ts";

const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

/** No list has these. A word whose usual sense is harmless, as the Spanish NEGRO's is, stays. */
export const SLURS: Readonly<Record<Language, ReadonlySet<string>>> = {
  spanish: words("chola cholo guiri jotos mongo nacos putos trolo"),
  french: words("bicot boche chleu fiote gogol lopes negre negro pedes rital triso youde"),
  portuguese: words("bicha biche bugra bugre japas mongo monga veada viada viado"),
  dutch: words("mongo neger smous"),
};

/** These may be guessed, but are never the answer. */
export const COARSE: Readonly<Record<Language, ReadonlySet<string>>> = {
  spanish:
    words(`cafre cagan cagar cagas cagon cague coños crica culos folla folle follo jodan jodas
    joden joder jodes jodia jodio mamon meada meado moros ojete pajas pedos penes picha pinga polla
    putas putea puton nazis porno semen tetas verga vulva zambo zorra`),
  french:
    words(`baise bites bitte burne catin chiee chier chies chiez clito conne ducon etron foune foutu
    garce merde nazie nazis nique penis pisse porno putes salop sucer suces sucez vagin vulve zizis`),
  portuguese:
    words(`bosta bunda cagam cagao cagar cagou cague chota corna corno cuzao fodam fodas fodao
    fodem foder fodes fodeu fodia grelo kenga merda mijao mijar nazis negao peido penis porno porra putas putos
    queca semen tesao tetas vadia veado vulva xotas`),
  dutch: words(`anaal geile hoert klote kloot nazie neukt pedos penis pijpt pisse porno reten
    vulva`),
};
