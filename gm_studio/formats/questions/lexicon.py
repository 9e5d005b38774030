"""The words that people put around typed questions, in many languages."""

import re
from collections.abc import Container

from gm_studio.content.true_false import TRUE_FALSE, YES_NO
from gm_studio.content.words import fold


def _folded(words: str) -> frozenset[str]:
    return frozenset(fold(word) for word in words.split(","))


QUESTION = _folded(
    "exercise,exercice,ejercicio,esercizio,exercício,zadanie,задание,problem,"
    "q,que,ques,qn,question,frage,aufgabe,kérdés,feladat,pregunta,pergunta,questão,domanda,vraag,"
    "pytanie,otázka,întrebare,întrebarea,pitanje,soru,fråga,spørsmål,spørgsmål,kysymys,câu,"
    "câu hỏi,savol,soal,pertanyaan,вопрос,питання,въпрос,ερώτηση,问题,問題,문제,سؤال"
)
# Initials count only in a file that pairs them: "F:" and "A:", "P:" and "R:".
QUESTION_INITIALS = _folded("f,k,p,v,d,в")
ANSWER_INITIALS = _folded("a,r,v,o,о")
ANSWER = _folded(
    "answer,answers,ans,key,solution,solutions,antwort,antworten,lösung,loesung,lösungen,válasz,"
    "válaszok,megoldás,megoldások,megoldókulcs,réponse,réponses,corrigé,respuesta,respuestas,"
    "solución,soluciones,resposta,respostas,gabarito,risposta,risposte,soluzione,soluzioni,"
    "antwoord,antwoorden,odpowiedź,odpowiedzi,klucz,odpověď,odpovědi,řešení,răspuns,răspunsuri,"
    "odgovor,odgovori,cevap,cevaplar,yanıt,svar,facit,fasit,vastaus,vastaukset,jawaban,jawapan,"
    "kunci,đáp,ответ,ответы,відповідь,відповіді,отговор,απάντηση,απαντήσεις,答案,正确答案,正確答案,"
    "答え,正解,정답,الإجابة,الجواب,lösungsschlüssel,chọn,đa,参考答案,答案是,答案为,正确答案是,解答,उत्तर,"
    "תשובה,پاسخ,เฉลย,คำตอบ,rješenje,rešitev,atsakymas,atbilde,vastus,javob,жауап,clave,sagot"
)
RIGHT = _folded(
    "correct,right,richtig,richtige,korrekt,korrekte,helyes,jó,correcte,bonne,juste,correcta,"
    "correcto,correta,correto,certa,corretta,corretto,esatta,giusta,juist,juiste,goed,poprawna,"
    "prawidłowa,správná,správně,corect,corectă,točan,tačan,doğru,rätt,riktig,rigtigt,oikea,benar,"
    "đúng,правильный,верный,верно,правильно,правильна,верен,σωστή"
)
YES = _folded("yes,ok,ja,igen,oui,sí,sim,tak,да")
# They may stand beside the words above: "The correct option is", "Answer key".
IS = _folded("is,are,ist,sind,es,son,est,sont,é,são,è,sono,là,adalah,jest")
ARTICLES = _folded("the,die,la,las,les,le,a,as,het")  # “la” is also Vietnamese for “is”
FILLING = (IS | ARTICLES) | _folded(
    "option,choice,letter,sheet,án,anahtarı,opción,alternativa,opção,letra,yang,вариант,model"
)
OPTION = _folded(
    "option,choice,choix,optie,opció,opcja,variant,opción,opção,opzione,alternativa,alternative,pilihan,вариант"
)
NOTE = _folded(
    "explanation,feedback,note,rationale,comment,erklärung,erläuterung,begründung,magyarázat,"
    "indoklás,megjegyzés,explication,explicación,retroalimentación,explicação,spiegazione,uitleg,"
    "wyjaśnienie,vysvětlení,explicație,açıklama,pembahasan,giải thích,пояснение,объяснение,解析,"
    "explanations,reason,reasoning,justification,justificación,justificativa,comentário,"
    "lời giải,hướng dẫn giải,hướng dẫn,penjelasan,解説,해설,why"
)
# A document's line with one of these joins the note. A table has columns of their own for them.
REMARK = NOTE | _folded("hint,reference,references,ref,source")
OPTIONS = _folded("options,choices,optionen,antwortmöglichkeiten,opciones,opções,alternativas")
# A line such as "Points: 2" says something about a question, and is no part of the next one.
ASIDE = _folded(
    "point,points,mark,marks,score,difficulty,category,topic,punkte,schwierigkeit,kategorie,pont,"
    "puntos,dificultad,categoría,pontos,баллы,dif,pts,obj,top,msc,nat,type,level,tags,"
    "nivel,niveau,livello,"
    "objective,learning objective,section,skill,bloom,difficulty level,question type"
)
# The file's units of marks, as in “(2 points)”.
POINTS = "points?|pts?|marks?|p|punkte?|pkt|pont|puntos?|pontos?|punti|poin|puan|điểm|đ|балл\\w*|分"
# A line with one of these tells pupils what to do, and heads no key.
INSTRUCTING = _folded(
    "choose,select,circle,tick,mark,write,following,each,your,all,one,best,short,only,below,"
    "chọn,khoanh,wähle,kreuze,elige,marca,marque,assinale,escolha,pilihlah,выберите"
)
CHOOSE = _folded(
    "select one,choose one,select one or more,question text,wählen sie eine antwort,seleccione una,"
    "escolha uma opção,veuillez choisir une réponse,выберите один ответ,pilih salah satu,"
    "flag question,remove flag,group of answer choices,mark only one oval,view answer,show answer,"
    "clear my choice,marca solo un óvalo,marcar apenas uma oval,markieren sie nur ein oval"
)
CHOOSE_SEVERAL = (
    "(?:choose|select|pick|tick) (?:two|three|[23])(?=[.)]| answers| options)|all that apply"
    "|each correct (?:answer|selection)"
    "|(?<=[(])(?:two|three|zwei|drei|deux|trois|dos|tres|[23])"
    " (?:answers|antworten|réponses|respuestas)"
)
STRESSED = _folded(  # such a word is set off within an option for its own sake
    "not,no,never,only,except,cannot,nicht,kein,keine,nie,nur,pas,jamais,não,nunca,non,nem,niet,"
    "không,не,tidak,bukan"
)
PUPILS = _folded(  # what a pupil chose is no key
    "your answer,my answer,selected answer,you answered,student answer,deine antwort,ihre antwort,"
    "votre réponse,tu respuesta,sua resposta,ваш ответ"
)
WRONG = _folded(
    "wrong,incorrect,distractor,distractors,falsch,falsche,rossz,helytelen,incorrecte,mauvaise,"
    "incorrecta,incorrectas,incorrecto,incorreta,errada,erradas,errata,sbagliata,fout,błędna,"
    "неправильный,неправильные,неверный,неверно"
)
# What several questions may share.
MATERIAL = _folded(
    "passage,text,paragraph,extract,excerpt,poem,story,article,author,table,figure,diagram,graph,"
    "chart,picture,scenario,above,texte,texto,testo,szöveg,abbildung,tabelle,figura,tabla,tabela,"
    "đoạn,teks,bacaan,текст,тексте,рисунке"
)
_TRUTHS = [*map(list, TRUE_FALSE), ["正确", "错误"], ["对", "错"], ["Đúng", "Sai"]]
_TRUTH_OF = {fold(word): (pair, at) for pair in reversed(_TRUTHS) for at, word in enumerate(pair)}
_TRUTH_OF |= {"t": _TRUTH_OF["true"], "f": _TRUTH_OF["false"]}
_YES_NO_OF = {
    word: [(list(pair), at) for pair in YES_NO for at in (0, 1) if fold(pair[at]) == word]
    for word in (fold(word) for pair in YES_NO for word in pair if len(word) > 1)
}


def words_of(label: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", fold(label).removesuffix("(s)")))


def heads_options(text: str) -> bool:
    return bool(found := words_of(text)) and found <= OPTIONS


def names_the_answer(label: str) -> bool:
    """Whether these are words such as “Answer”, “Correct” or “Helyes válasz”."""
    words = words_of(label) - FILLING
    return bool(words) and words <= _ANSWER_OR_RIGHT


_ANSWER_OR_RIGHT = ANSWER | RIGHT


def yes_or_no(answer: str, others: Container[str]) -> tuple[list[str], int] | None:
    """“No” goes with “Sí” in a file whose other answers, folded, have that."""
    word = fold(answer[:20]).rstrip(".")
    pairs = _YES_NO_OF.get(word, [])
    return max(pairs, key=lambda p: fold(p[0][1 - p[1]]) in others) if pairs else None


def truth(answer: str) -> tuple[list[str], int] | None:
    """True and false in the answer's language, and which of them it is."""
    pair, at = _TRUTH_OF.get(fold(answer[:20]).rstrip("."), ([], 0))
    return (list(pair), at) if pair else None
